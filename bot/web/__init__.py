"""The browser front: public pages, and the organiser's desk."""
