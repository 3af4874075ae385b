-- For after a restore, which brings back access that had been revoked. See "After going back" in docs/hosting.md.
delete from sessions;
delete from verifications;
delete from address_links;
delete from invitations;
update phone_passes set revoked_at = strftime('%Y-%m-%dT%H:%M:%fZ') where revoked_at is null;
