"""regmend on many compiled files, with every judge that applies to each."""
