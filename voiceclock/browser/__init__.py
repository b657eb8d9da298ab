"""The edition for tablets: the same game in a browser, under Pyodide. `tools/site` builds it."""
