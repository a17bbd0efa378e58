"""Results as tables and reports. This imports `results`, which never imports it."""
