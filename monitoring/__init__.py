"""Whether the site is well: heartbeats, probes, metrics and the request log."""
