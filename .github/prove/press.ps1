# Presses Return, space or a in Bobing's window.
param([string] $Key)
$ErrorActionPreference = 'Stop'
$shell = New-Object -ComObject WScript.Shell
if (-not $shell.AppActivate((Get-Process bobing).Id)) { exit 1 }
# The webview takes the focus a moment after its window.
Start-Sleep -Milliseconds 200
$shell.SendKeys(@{ Return = '{ENTER}'; space = ' '; a = 'a' }[$Key])
