"""The FreeCell Coach server."""
