"""Cases: reading them from files, and running a test over them."""
