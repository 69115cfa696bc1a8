"""The compiled searches. They run without the GIL, in slices counted in positions, and know no clock."""
