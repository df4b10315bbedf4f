"""Reading and writing files safely, resuming long runs, and caches."""
