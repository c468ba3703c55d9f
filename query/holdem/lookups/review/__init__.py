"""Reviews hand histories: the luck of the all-ins, and the cost of short-stack decisions."""
