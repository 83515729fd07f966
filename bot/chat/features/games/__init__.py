"""Games that are played outside their round."""
