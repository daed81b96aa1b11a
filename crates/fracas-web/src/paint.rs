//! A frame's textures and triangles, for `hosts/js/page/painter.ts` to draw.

use crate::wire::Writer;
use bytemuck::cast_slice;
use egui::epaint::{ImageDelta, Primitive, Vertex};
use egui::{ClippedPrimitive, ImageData, TextureFilter, TextureId, TexturesDelta};
use fracas_core::Value;

fn texture_number(id: TextureId) -> f64 {
    let (TextureId::Managed(number) | TextureId::User(number)) = id;
    number as f64
}

fn write_patch(id: TextureId, patch: &ImageDelta, reply: &mut Writer) {
    let ImageData::Color(image) = &patch.image;
    reply.list(5);
    reply.put(texture_number(id));
    reply.put(image.resolution().map(|side| side as f32));
    reply.put(patch.pos.map_or(Value::Nil, |corner| corner.map(|side| side as f32).into()));
    reply.put(patch.options.magnification == TextureFilter::Linear);
    reply.bytes(cast_slice(&image.pixels().iter().map(|pixel| pixel.to_array()).collect::<Vec<_>>()));
}

/// Writes two lists: the patches to apply before drawing, and the textures to free after it.
pub(crate) fn write_textures(textures: &mut TexturesDelta, reply: &mut Writer) {
    reply.list(textures.set.values().map(|patches| patches.len()).sum());
    for (id, patches) in textures.set.drain() {
        for patch in &patches {
            write_patch(id, patch, reply);
        }
    }
    reply.list(textures.free.len());
    for id in textures.free.drain() {
        reply.put(texture_number(id));
    }
}

fn packed(vertex: &Vertex) -> [u32; 5] {
    let [x, y, u, v] = [vertex.pos.x, vertex.pos.y, vertex.uv.x, vertex.uv.y].map(f32::to_bits);
    [x, y, u, v, u32::from_le_bytes(vertex.color.to_array())]
}

pub(crate) fn write_meshes(primitives: &[ClippedPrimitive], reply: &mut Writer) {
    let meshes = || {
        primitives.iter().filter_map(|clipped| match &clipped.primitive {
            Primitive::Mesh(mesh) => Some((clipped.clip_rect, mesh)),
            _ => None,
        })
    };
    reply.list(meshes().count());
    for (clip, mesh) in meshes() {
        reply.list(5);
        reply.put(texture_number(mesh.texture_id));
        reply.put([clip.min.x, clip.min.y]);
        reply.put([clip.max.x, clip.max.y]);
        reply.bytes(cast_slice(&mesh.vertices.iter().map(packed).collect::<Vec<_>>()));
        reply.bytes(cast_slice(&mesh.indices));
    }
}
