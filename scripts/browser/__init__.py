"""Builds the coach for a browser: Pyodide, the kernel as WebAssembly, and the service's Python."""
