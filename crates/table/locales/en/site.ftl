## The static site, and counting a finished table
