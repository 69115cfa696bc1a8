"""Who gets the cores and the event loop, and how busy the server is. The solver and the coach use only `runner`."""
