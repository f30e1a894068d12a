CREATE TABLE `word_choices` (
	`key` text PRIMARY KEY NOT NULL,
	`word` text NOT NULL,
	`choice` text NOT NULL
);
