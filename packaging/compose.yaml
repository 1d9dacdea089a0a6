# From the top of the repository, with the token in .env: docker compose -f packaging/compose.yaml up -d
# In place of `up -d`, `logs` shows the invite link, and `exec bot hiddenword doctor` runs a command.
name: hiddenword
services:
  bot:
    build: ..
    env_file: ../.env
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
volumes:
  data:
