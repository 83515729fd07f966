"""From an update to a service: parse it, establish who asks, call one use case, and answer."""
