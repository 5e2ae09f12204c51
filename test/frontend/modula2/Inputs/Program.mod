MODULE Program;
END Program.
