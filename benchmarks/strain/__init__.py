"""Small games beside a server's worst customers."""
