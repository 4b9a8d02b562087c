/** Another object after each reload. What state remembers of the rules' own answers keeps this beside them. */
export const THIS_LOAD = {};
