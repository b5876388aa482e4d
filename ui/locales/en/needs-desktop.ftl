needs-desktop-title = Banquets need the desktop app
needs-desktop-text = Many tables, a guest list, the projector and guests’ phones are in Bobing for Windows, macOS and Linux. A backup carries your games there and back.
needs-desktop-banquet = This banquet is kept whole. Running it and printing it need the desktop app.
needs-desktop-more = Show more tables
