ALTER TABLE `accounts` ADD `type_is_chosen` integer;--> statement-breakpoint
ALTER TABLE `transactions` ADD `spender` text;--> statement-breakpoint
ALTER TABLE `transactions` ADD `security` text;