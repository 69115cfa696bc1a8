"""What a library needs decided. The caller has the games, and only gets, puts and lists them."""
