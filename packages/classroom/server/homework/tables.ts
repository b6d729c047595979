import { defineTables } from '@tumbletile/store';

export interface HomeworkRows {
  classes: {
    id: string;
    owner: string;
    title: string;
    /** The hash of the one open invitation to a colleague, and when it lapses. */
    invite: string | null;
    invite_until: number | null;
    used_at: number;
  };
  /** The owner too. */
  class_teachers: { class: string; teacher: string; since: number };
  pupils: {
    /** A managed guest's. */
    id: string;
    class: string;
    name: string;
    place: number;
    card: number;
    /** The first group of the key, by which its card is found. */
    key_start: string;
    key_hash: string;
  };
  assignments: {
    id: string;
    class: string;
    place: number;
    set_at: number;
    closes_at: number | null;
    /** JSON of the title, the group and the `Task`. */
    content: string;
  };
  pupil_rounds: {
    pupil: string;
    id: string;
    /** `null` for a round of a live lesson. */
    assignment: string | null;
    number: number;
    /** Both `null` in spelling mode, which has no room. */
    room: string | null;
    host: string | null;
    /** JSON of the words still to be played. `null` once the round is over. */
    pending: string | null;
    /** As `marksText` writes them. */
    marks: string;
    step: number;
    marked_at: number;
  };
}

/** A view: each pupil with each teacher of her class. */
export interface Taught {
  taught: { pupil: string; teacher: string };
}

/** 400, and the day for which a use may go unrecorded. */
const CLASS_DAYS = 401;

/** Everything goes with its class. A pupil's guest, which holds no name, then expires as any does. */
export const homeworkTables = defineTables<HomeworkRows>({
  name: 'homework',
  tables: {
    classes: { guest: 'owner', expires: { column: 'used_at', days: CLASS_DAYS }, slice: 1 },
    class_teachers: { guest: 'teacher', keepsGuest: true },
    pupils: { guest: 'id', keepsGuest: true },
    assignments: {},
    pupil_rounds: { guest: 'pupil', slice: 250 },
  },
  migrations: [
    `create table classes (
       id text primary key,
       owner text not null,
       title text not null,
       invite text,
       invite_until bigint,
       used_at bigint not null
     );
     create index classes_by_owner on classes (owner);
     create index classes_by_use on classes (used_at);

     create table class_teachers (
       class text not null references classes on delete cascade,
       teacher text not null,
       since bigint not null,
       primary key (class, teacher)
     );
     create index class_teachers_by_teacher on class_teachers (teacher);

     create table pupils (
       id text primary key,
       class text not null references classes on delete cascade,
       name text not null,
       place integer not null,
       card integer not null,
       key_start text not null,
       key_hash text not null,
       unique (class, place)
     );
     create index pupils_by_key on pupils (key_start);

     create table assignments (
       id text primary key,
       class text not null references classes on delete cascade,
       place integer not null,
       set_at bigint not null,
       closes_at bigint,
       content text not null
     );
     create index assignments_by_class on assignments (class);

     create table pupil_rounds (
       pupil text not null references pupils on delete cascade,
       id text not null,
       assignment text references assignments on delete cascade,
       number integer not null,
       room text,
       host text,
       pending text,
       marks text not null,
       step integer not null,
       marked_at bigint not null,
       primary key (pupil, id)
     );
     create index pupil_rounds_by_time on pupil_rounds (pupil, marked_at);
     create index pupil_rounds_by_assignment on pupil_rounds (assignment);
     create index pupil_rounds_by_room on pupil_rounds (room);

     create view taught as
     select id as pupil, teacher from pupils join class_teachers using (class);`,
  ],
});
