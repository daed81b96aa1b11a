//! What only bullets have. The rest is in `flight.rs`.

use super::view::{view, with_model};
use crate::base::{BulletId, Id, Result, UnitId};
use crate::content::TouchFields;
use crate::content::{BulletCopyFields, BulletDefinition, BulletModelView};
use crate::flow::bullet::clone_bullet;
use crate::flow::bullet::touch_with_bullet;
use crate::flow::{World, check_writable};
use crate::schema::Request;
use crate::state::Bullet;
use fracas_macros::members;

view!(BulletId, BulletView { bullet: Bullet }, BulletMut, |world, id| world.state.bullets.read(id)?);

with_model!(BulletView { bullet }, BulletMut, BulletModelView, BulletDefinition);

#[members(BULLET_READS)]
impl<'w> BulletView<'w> {
    /// The skill whose cast it goes back to.
    #[field]
    pub fn skill(&self) -> Option<&'w str> {
        self.bullet.cause.skill.as_deref()
    }

    /// How many hits it has made, this one included.
    #[field]
    pub fn hits_made(&self) -> u32 {
        self.bullet.hits_made()
    }

    /// Whether it has the tag.
    #[method]
    pub fn has_tag(&self, tag: &str) -> bool {
        self.bullet.model.tags.has(tag)
    }

    /// Whether it has hit this unit.
    #[method]
    pub fn has_hit(&self, unit: UnitId) -> bool {
        self.bullet.has_hit(unit.0)
    }
}

#[members(BULLET_WRITES)]
impl BulletMut<'_> {
    /// Treats a unit as just hit, so that a fragment does not hit what its parent did.
    #[method]
    pub fn spare(&mut self, unit: UnitId) -> Result<()> {
        check_writable(self.world)?;
        self.world.state.bullets.edit(self.id)?.spare(unit.0);
        Ok(())
    }

    /// For a host: says that its hitboxes found it to touch a unit. Gives whether that is a hit, by the rules for any touch.
    #[method]
    pub fn touch(&mut self, unit: UnitId, touch: Request<TouchFields>) -> Result<bool> {
        touch_with_bullet(self.world, self.id, unit.0, touch.fields)
    }

    /// Makes a copy with its age, `data`, level and victims, which first moves in the next tick. It has no `on_create`.
    #[method(name = "clone")]
    pub fn copy(&mut self, changes: Request<BulletCopyFields>) -> Result<BulletId> {
        clone_bullet(self.world, self.id, &changes).map(BulletId)
    }
}
