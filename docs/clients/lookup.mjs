import { DuckDBInstance } from "@duckdb/node-api";

const book = await DuckDBInstance.create(process.argv[2], { access_mode: "READ_ONLY" });
const connection = await book.connect();
const answer = await connection.runAndReadAll(process.argv[3]);
console.log(JSON.stringify(answer.getRowObjectsJson()));
