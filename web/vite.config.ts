import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [react()],
  build: {
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      // GraphiQL carries a directive for the React compiler, which is not in use.
      checks: { moduleLevelDirective: false },
      input: { app: "index.html", graphiql: "graphiql.html" },
      output: {
        // Libraries get chunks of their own, so that a change to the app leaves them cached.
        codeSplitting: {
          groups: [
            { name: "react", test: /node_modules\/(react|react-dom|scheduler)\// },
            { name: "graphql-ws", test: /node_modules\/graphql-ws\// },
            { name: "mantine", test: /node_modules\/@mantine\//, tags: ["$initial"] },
            {
              name: "vendor",
              test: /node_modules\/(@?urql|gql\.tada|d3-[a-z]+|wouter)\//,
              tags: ["$initial"],
            },
          ],
        },
      },
    },
  },
  server: { proxy: { "^/(graphql|files/|auth/|calendar/)": { target: "http://127.0.0.1:8080", ws: true } } },
  test: { include: ["src/**/*.test.ts"] },
});
