"""The process's surroundings: settings, logs, metrics and open files."""
