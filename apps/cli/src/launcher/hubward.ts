#!/usr/bin/env node
import { Chunks } from "./chunks.ts";

export const chunks: Chunks = new Chunks(import.meta.dirname);
chunks.require("./main.js");
