// Pyodide names the package `ws`, which a bundler would then look for. The coach opens no socket.
export default undefined;
