//! Leaderboards and the hub. With no server address there is no client, and so no request.

pub mod client;
pub mod hub;
mod job;
pub mod joining;
mod keys;
mod post;
pub mod publishing;
pub mod ranking;

use serde::{Deserialize, Serialize};

use crate::arcade::base::ArcadeRecords;
use crate::arcade::base::StoredFile;
use crate::text::unicode::composed;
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

pub struct Link {
    pub profile: Profile,
    pub client: Option<Client>,
}

impl Link {
    pub fn open(records: &mut ArcadeRecords) -> Self {
        let mut profile: Profile = records.load(FILE).unwrap_or_default();
        profile.nickname = composed(&profile.nickname);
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
