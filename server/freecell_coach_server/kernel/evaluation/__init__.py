"""The networks that order the searches. No verdict rests on them."""
