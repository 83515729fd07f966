-- A section is an event of its own, which belongs to the event that has the common entry list.
ALTER TABLE event ADD COLUMN parent_id INTEGER REFERENCES event ON DELETE CASCADE;
ALTER TABLE event ADD COLUMN section TEXT NOT NULL DEFAULT '';
CREATE INDEX event_by_parent ON event (parent_id) WHERE parent_id IS NOT NULL;

ALTER TABLE entrant ADD COLUMN chosen_section TEXT;
ALTER TABLE entrant ADD COLUMN expelled INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrant ADD COLUMN prize INTEGER;

ALTER TABLE round ADD COLUMN tables_before INTEGER NOT NULL DEFAULT 0;
