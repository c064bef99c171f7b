"""Speaking through the system's own voices, or through its screen reader."""
