"""Who gets the cores and the event loop, for how long, and how busy the server is."""
