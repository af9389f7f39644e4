"""Back ends take test specs and yield events: in this process, or on Dask."""
