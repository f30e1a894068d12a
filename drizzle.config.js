import { defineConfig } from "drizzle-kit";

export default defineConfig({ dialect: "sqlite", schema: "./shared/home/database/*-tables.ts", out: "./migrations" });
