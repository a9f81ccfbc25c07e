// An instance of a mesh: part of a character, a chair or a room.

// Mirrors `Prop` in the scene crate.
struct Prop {
    // w: its pattern.
    @location(2) position: vec4<f32>,
    @location(3) rotation: vec4<f32>,
    // w: gloss.
    @location(4) scale: vec4<f32>,
    // w: how much it shines by itself.
    @location(5) color: vec4<f32>,
    // What its pattern needs.
    @location(6) first: vec4<f32>,
    @location(7) second: vec4<f32>,
    @location(8) third: vec4<f32>,
}

// These mirror `Pattern`.
const FACE: f32 = 1.0;
const NUMERAL: f32 = 2.0;
const GRADIENT: f32 = 3.0;
const WINDOWS: f32 = 4.0;
const BOARDS: f32 = 5.0;

struct Varyings {
    @builtin(position) position: vec4<f32>,
    @location(0) world: vec4<f32>,
    @location(1) normal: vec4<f32>,
    @location(2) on_mesh: vec3<f32>,
    @location(3) color: vec4<f32>,
    @location(4) first: vec4<f32>,
    @location(5) second: vec4<f32>,
    @location(6) third: vec4<f32>,
}

@vertex
fn vertex(@location(0) position: vec3<f32>, @location(1) normal: vec3<f32>, prop: Prop) -> Varyings {
    let world = prop.position.xyz + rotate(prop.rotation, position * prop.scale.xyz);
    let turned = normalize(rotate(prop.rotation, normal / prop.scale.xyz));
    return Varyings(
        globals.clip_from_world * vec4<f32>(world, 1.0),
        vec4<f32>(world, prop.position.w),
        vec4<f32>(turned, prop.scale.w),
        position,
        prop.color,
        prop.first,
        prop.second,
        prop.third,
    );
}

fn shaded(in: Varyings, key: f32) -> vec4<f32> {
    let pixel = 0.62 * (length(dpdx(in.on_mesh.xy)) + length(dpdy(in.on_mesh.xy))) + 0.0001;
    let pattern = round(in.world.w);
    // Little light gets under the table.
    let reached = 0.12 + 0.88 * smoothstep(-1.3, 0.55, in.world.y);
    var color = lit(Surface(in.color.rgb, in.world.xyz, normalize(in.normal.xyz), in.normal.w, 1.0), key) * reached;
    color += in.color.rgb * in.color.w;
    // The eyes lead, and the face slides after them before the body turns.
    let on_face = in.on_mesh.xy - vec2<f32>(0.0, in.third.y) - in.first.xy * vec2<f32>(0.045, 0.03);
    if pattern == FACE && in.on_mesh.z > 0.1 && abs(on_face.y - 0.06) < 0.48 {
        let face = Face(in.first.xy, in.first.z, in.first.w, in.second.x, in.second.y, in.second.z, in.second.w, in.third.x);
        color = with_face(color, face, on_face, pixel, vec3<f32>(0.95, 0.92, 0.88) * in.third.z);
    } else if pattern == NUMERAL && in.on_mesh.z > 0.9 {
        color = mix(color, in.second.rgb, glyph(round(in.first.x), in.on_mesh.xy * in.first.yz, 0.26, pixel * in.first.z));
    }
    return encoded(color);
}

@fragment
fn plain(in: Varyings) -> @location(0) vec4<f32> {
    return shaded(in, 0.92);
}

@fragment
fn shadowed(in: Varyings) -> @location(0) vec4<f32> {
    return shaded(in, 0.25 + 0.75 * unshadowed(in.world.xyz, normalize(in.normal.xyz)));
}

// For the room, which will be blurred.
@fragment
fn distant(in: Varyings) -> @location(0) vec4<f32> {
    let pattern = round(in.world.w);
    var color = in.color.rgb;
    var shine = color * in.color.w;
    if pattern == GRADIENT {
        let height = 0.5 + 0.5 * in.on_mesh.y;
        shine = mix(mix(color, in.first.rgb, smoothstep(0.0, 0.36, height)), in.second.rgb, smoothstep(0.2, 0.85, height));
        color = vec3<f32>(0.0);
    } else if pattern == WINDOWS {
        let grid = vec2<f32>(in.world.x + in.world.z, in.world.y) * vec2<f32>(4.2, 3.4);
        let inside = step(vec2<f32>(0.45), fract(grid));
        let chance = hash(floor(grid) + 70.0);
        shine = color + mix(vec3<f32>(1.3, 0.8, 0.3), vec3<f32>(0.4, 0.75, 1.2), step(0.93, chance)) * step(0.72, chance) * inside.x * inside.y;
        color = vec3<f32>(0.0);
    } else if pattern == BOARDS {
        let across = in.world.z * 1.1;
        color *= (0.7 + 0.4 * hash(vec2<f32>(floor(across) + 40.0, 3.0)) + 0.2 * grain(in.world.xz * vec2<f32>(0.6, 3.0))) * (0.6 + 0.4 * step(0.1, fract(across)));
    }
    return encoded(lit(Surface(color, in.world.xyz, normalize(in.normal.xyz), in.normal.w, 0.0), 1.0) + shine * globals.tint.rgb);
}
