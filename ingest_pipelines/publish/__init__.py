"""Publications: immutable versions behind one pointer."""
