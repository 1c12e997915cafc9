/* Read before each of a student's files. Any number of them may have a main, which never runs. */
#pragma weak main
