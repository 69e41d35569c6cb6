"""The browser host: what runs under Pyodide, in a site's web worker."""
