//! Leaderboards and the hub. With no server address there is no client, and so no request.

pub mod client;
pub mod hub;
mod job;
pub mod joining;
pub mod publishing;
pub mod ranking;

use serde::{Deserialize, Serialize};

use crate::arcade::base::ArcadeRecords;
use crate::arcade::base::StoredFile;
use crate::race::track::checksum;
use client::Client;

const FILE: &str = "online";

#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Profile {
    pub server: String,
    pub nickname: String,
}

impl StoredFile for Profile {
    const FORMAT: &str = "blub-blub-online";
}

/// The right to delete a post. It is kept in a file of its own, and is in no export.
#[derive(Deserialize, Serialize)]
struct DeleteToken {
    server: String,
    id: i64,
    #[serde(rename = "delete_token")]
    secret: String,
}

impl StoredFile for DeleteToken {
    const FORMAT: &str = "blub-blub-post";
}

impl DeleteToken {
    /// The file's name depends on the server too, so that a token is only ever sent to the server that issued it.
    fn file(client: &Client, id: i64) -> String {
        format!("posts/{}-{id}", &checksum(client.address.as_bytes())[7..23])
    }
}

pub struct Link {
    pub profile: Profile,
    pub client: Option<Client>,
}

impl Link {
    pub fn open(records: &mut ArcadeRecords) -> Self {
        let profile: Profile = records.load(FILE).unwrap_or_default();
        Self {
            client: Client::new(&profile.server),
            profile,
        }
    }

    fn change(&mut self, records: &mut ArcadeRecords, profile: Profile) {
        if profile != self.profile {
            records.store(FILE, &profile);
            *self = Self {
                client: Client::new(&profile.server),
                profile,
            };
        }
    }
}
