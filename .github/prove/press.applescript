-- Presses Return, space or a in Bobing's window.
on run arguments
  set wanted to item 1 of arguments
  tell application "System Events"
    set frontmost of (first process whose bundle identifier is "org.bobing.desktop") to true
    if wanted is "Return" then
      key code 36
    else if wanted is "space" then
      key code 49
    else
      keystroke wanted
    end if
  end tell
end run
