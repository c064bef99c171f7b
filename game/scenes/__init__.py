"""One folder for each feature. None imports another: they name routes, and use what is in `shared/`."""
