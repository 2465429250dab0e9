"""The self-test, which walks a builder through each part."""
