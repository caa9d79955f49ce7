"""The lab on a site: runs that wait their turn, outlive the page and are stored. It knows no HTTP."""
