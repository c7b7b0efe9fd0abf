"""Making a Linux box boot straight into the show."""
