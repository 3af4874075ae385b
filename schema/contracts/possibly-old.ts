/** On an answer that could not be checked against the database. Its value is the seconds since it last was. */
export const POSSIBLY_OLD_HEADER = 'Roundcall-Possibly-Old'
