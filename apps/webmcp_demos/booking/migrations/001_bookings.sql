CREATE TABLE bookings (
    sandbox INTEGER NOT NULL REFERENCES sandboxes ON DELETE CASCADE,
    number INTEGER NOT NULL,
    date TEXT NOT NULL,
    time TEXT NOT NULL,
    guests INTEGER NOT NULL,
    name TEXT NOT NULL,
    seating TEXT NOT NULL,
    notes TEXT NOT NULL,
    booking_id TEXT GENERATED ALWAYS AS ('booking-' || number),
    PRIMARY KEY (sandbox, number)
);

CREATE INDEX bookings_by_slot ON bookings (sandbox, date, time);
