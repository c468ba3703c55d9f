"""What the writer and the reader of video poker's tables agree on: its rules and its layouts."""
