CREATE TABLE `account_renames` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`old_name` text NOT NULL,
	`new_name` text NOT NULL
);
