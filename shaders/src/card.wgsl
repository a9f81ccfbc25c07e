// A card: a rounded slab that is traced within one quad, so its edges are smooth without
// multisampling. Cards are drawn back to front, and each darkens what lies just behind its edge.

struct Varyings {
    @builtin(position) position: vec4<f32>,
    @location(0) on_card: vec2<f32>,
    // The rest are the same at all four corners.
    @location(1) eye: vec3<f32>,
    @location(2) to_lamp: vec3<f32>,
    // The glyph and style of the side that faces the eye.
    @location(3) art: vec2<f32>,
    @location(4) look: vec4<f32>,
}

// Styles 0 to 7 are the colors. These mirror `Art` in the scene crate.
const LIGHT_WILD: f32 = 8.0;
const BACK: f32 = 10.0;
// And on from there, by the color that was named.
const NAMED_WILD: f32 = 11.0;
// These mirror `Glyph::cell`. The glyphs from the reversing +4 on are tall.
const PLAIN_WILD_GLYPH: f32 = 27.0;
const PLUS_SIX_GLYPH: f32 = 31.0;
const PLUS_TEN_GLYPH: f32 = 32.0;
const ROULETTE_GLYPH: f32 = 34.0;
const INK: vec3<f32> = vec3<f32>(0.075, 0.08, 0.135);
const BORDER: f32 = 0.03;

@vertex
fn vertex(@builtin(vertex_index) index: u32, card: Card) -> Varyings {
    let margin = 0.05 + 0.06 * card.look.y;
    let on_card = quad_corner(index) * (HALF_CARD + margin);
    let world = card.position.xyz + rotate(card.rotation, vec3<f32>(on_card, 0.0)) * card.position.w;
    let inverse = vec4<f32>(-card.rotation.xyz, card.rotation.w);
    let eye = rotate(inverse, globals.eye.xyz - card.position.xyz) / card.position.w;
    // Seen from behind, the card is treated as its own mirror image.
    let front = eye.z >= 0.0;
    let mirror = select(vec3<f32>(-1.0, 1.0, -1.0), vec3<f32>(1.0), front);
    let art = select(card.art.zw, card.art.xy, front);
    let position = globals.clip_from_world * vec4<f32>(world, 1.0);
    return Varyings(position, on_card * mirror.xy, eye * mirror, rotate(inverse, TO_LAMP) * mirror, art, card.look);
}

// The same point for the top left corner and, upside down, for the bottom right one.
fn corner_point(p: vec2<f32>) -> vec2<f32> {
    return select(-p, p, p.y > 0.0) - vec2<f32>(-0.2, 0.375);
}

fn corner_glyph(cell: f32, p: vec2<f32>, pixel: f32) -> f32 {
    return glyph(cell, corner_point(p), 0.076, pixel);
}

fn colored_face(cell: f32, color_index: f32, p: vec2<f32>, pixel: f32) -> vec3<f32> {
    let tint = globals.palette[u32(color_index)].rgb;
    let dark_side = color_index > 3.5;
    var color = select(tint * (1.0 + 0.09 * p.y), mix(INK, tint, 0.3), dark_side);
    let deep = tint * mix(vec3<f32>(0.66), tint, 0.22);
    color = mix(color, select(deep, tint, dark_side), glyph(color_index, p, 0.282, pixel));
    color = mix(color, color * 0.72, glyph(cell, p - vec2<f32>(0.006, -0.012), 0.19, pixel + 0.012));
    let corner_shape = glyph(color_index, corner_point(p) + vec2<f32>(0.0, 0.138), 0.043, pixel);
    color = mix(color, select(vec3<f32>(1.0), tint, dark_side), corner_shape);
    return mix(color, vec3<f32>(1.0), max(glyph(cell, p, 0.19, pixel), corner_glyph(cell, p, pixel)));
}

// What lies behind a wild's glyph: rays for the heaviest two, and the roulette's wheel.
fn wild_ground(cell: f32, style: f32, p: vec2<f32>, pixel: f32) -> vec3<f32> {
    let r = length(p);
    let ink = INK * (1.45 - 1.1 * r);
    if cell < PLUS_SIX_GLYPH {
        return ink;
    }
    let turn = atan2(p.x, p.y + 0.00001) / (2.0 * PI);
    if cell <= PLUS_TEN_GLYPH {
        let rays = select(6.0, 10.0, cell == PLUS_TEN_GLYPH);
        let ray = coverage((abs(fract(turn * rays) - 0.5) - 0.25) * r * 2.0 * PI / rays, pixel);
        let bright = select(vec3<f32>(0.27, 0.29, 0.46), vec3<f32>(0.46, 0.42, 0.62), cell == PLUS_TEN_GLYPH);
        return mix(ink, bright, ray * smoothstep(0.05, 0.26, r) * (1.0 - smoothstep(0.24, 0.48, r)));
    }
    let pocket = select(f32(u32(round(turn * 8.0) + 8.0) % 4u), style - NAMED_WILD, style > BACK);
    return mix(ink, globals.palette[u32(pocket)].rgb, f32(cell == ROULETTE_GLYPH && r < 0.144));
}

fn wild_face(cell: f32, style: f32, p: vec2<f32>, pixel: f32) -> vec3<f32> {
    let plain = abs(cell - PLAIN_WILD_GLYPH) < 0.5;
    let quadrant = select(0.0, 1.0, p.x > 0.0) + select(0.0, 2.0, p.y < 0.0);
    let color_index = select(quadrant + 4.0 * (style - LIGHT_WILD), style - NAMED_WILD, style > BACK);
    // Where the four shapes are, their size, and the glyph's.
    var sizes = select(vec4<f32>(0.1, 0.205, 0.076, 0.16), vec4<f32>(0.128, 0.135, 0.116, 0.16), plain);
    sizes = select(sizes, vec4<f32>(0.1, 0.215, 0.072, 0.2), cell >= PLUS_SIX_GLYPH);
    sizes = select(sizes, vec4<f32>(0.076, 0.268, 0.056, 0.18), cell > PLUS_TEN_GLYPH);
    let shape = glyph(color_index, p - sign(p) * sizes.xy, sizes.z, pixel);
    let color = mix(wild_ground(cell, style, p, pixel), globals.palette[u32(color_index)].rgb, shape);
    let middle = select(glyph(cell, p, sizes.w, pixel), 0.0, plain);
    return mix(color, vec3<f32>(1.0), max(middle, corner_glyph(cell, p, pixel)));
}

fn back_face(cell: f32, p: vec2<f32>, inset: f32, pixel: f32) -> vec3<f32> {
    var color = mix(vec3<f32>(0.175, 0.2, 0.47), vec3<f32>(0.085, 0.1, 0.27), saturate(length(p) * 1.9));
    // A lattice, which fades before it gets finer than the pixels.
    let lattice = abs(fract(vec2<f32>(p.y + 0.54 * p.x, p.y - 0.54 * p.x) * 11.0) - 0.5) / 11.0;
    let clearing = smoothstep(0.2, 0.3, length(p)) * step(inset, -0.035) * saturate(1.6 - pixel * 90.0);
    color += 0.05 * coverage(min(lattice.x, lattice.y) - 0.003, pixel) * clearing;
    color = mix(color, vec3<f32>(0.42, 0.47, 0.85), 0.55 * coverage(abs(inset + 0.035) - 0.003, pixel));
    let layer = p.y - 0.54 * abs(p.x);
    let emblem = select(select(vec3<f32>(0.42, 0.47, 0.88), vec3<f32>(0.63, 0.68, 0.98), layer > -0.113), globals.palette[8].rgb, layer > -0.042);
    return mix(color, emblem, glyph(cell, p, 0.17, pixel));
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4<f32> {
    let pixel = max(0.55 * (length(dpdx(in.on_card)) + length(dpdy(in.on_card))), 0.0001);
    let to_eye = normalize(in.eye - vec3<f32>(in.on_card, 0.0));
    // Where the ray through this pixel meets the slab's near and far faces.
    let parallax = to_eye.xy / max(to_eye.z, 0.25) * in.look.z * 0.5;
    let p = in.on_card + parallax;
    let near = rounded_box(p, HALF_CARD, CARD_CORNER);
    let slab = min(near, rounded_box(in.on_card - parallax, HALF_CARD, CARD_CORNER));

    // Interpolation can leave a whole number a little off.
    let cell = round(in.art.x);
    let style = round(in.art.y);
    let inset = near + BORDER;
    let dark_side = (style > 3.5 && style < 7.5) || abs(style - 9.0) < 0.5;
    var rim = globals.palette[8].rgb;
    var face = rim;
    if cell < 0.0 {
        // No glyph: a card deep in a pile, or a piece of confetti.
        face = globals.palette[u32(min(style, 8.0))].rgb;
    } else if style < LIGHT_WILD - 0.5 {
        face = colored_face(cell, style, p, pixel);
        rim = select(rim, globals.palette[u32(style)].rgb, dark_side);
    } else if style < BACK - 0.5 {
        face = wild_face(cell, style, p, pixel);
        rim = select(rim, vec3<f32>(0.5, 0.48, 0.62), dark_side);
    } else if style > BACK + 0.5 {
        face = wild_face(cell, style, p, pixel);
        rim = globals.palette[u32(style - NAMED_WILD)].rgb;
    } else {
        face = back_face(cell, p, inset, pixel);
    }
    var color = mix(rim * vec3<f32>(0.62, 0.6, 0.57), mix(rim, face, coverage(inset, pixel)), coverage(near, pixel));

    // A card that can be read has its true colors, whatever the room's light.
    let diffuse = 0.6 + 0.4 * saturate(max(in.to_lamp.z, to_eye.z) * 1.7 + 0.1);
    let sheen = pow(saturate(normalize(in.to_lamp + to_eye).z), 70.0);
    color = color * diffuse + LAMP_COLOR * 0.14 * sheen;
    color *= mix(vec3<f32>(1.0), vec3<f32>(0.68, 0.69, 0.73), in.look.x);

    let outside = max(slab, 0.0);
    let contact = vec4<f32>(0.0, 0.0, 0.0, 0.34) * pow(saturate(1.0 - outside / 0.04), 2.0) * step(0.0, cell);
    let glow = vec4<f32>(LAMP_COLOR, 0.8) * 0.75 * in.look.y * pow(saturate(1.0 - outside / 0.1), 3.0);
    return mix(contact * (1.0 - in.look.y) + glow, vec4<f32>(color, 1.0), coverage(slab, pixel));
}
